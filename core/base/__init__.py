"""Jobs, messages, parameters, formatting and compiled kernels, which know nothing of tables."""
