"""Building the download. Of this package, only `kernel_cache` and `at_start` are shipped."""
