"""Turn columns into the clustered space: missing values, logarithms, outliers and scaling."""
