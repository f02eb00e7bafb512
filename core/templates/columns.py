"""What is said about the role and the use of a column."""

TEMPLATES = {
    # What a column was taken for
    "kind_numbers": "numbers",
    "kind_ids": "ids",
    "kind_dates": "dates",
    "kind_category": "category",
    "kind_text": "text",
    # Why a column is not clustered by default
    "column_text": "holds text, such as “{cell}”",
    "column_empty": "has no values",
    "column_constant": "has the same value in every row",
    "column_id": "looks like an id or a row number",
    "column_stray": "has no name and few values",
    "column_date": "holds dates",
    "column_spare": "is there for going on in three dimensions",
    "column_classes": "holds the known classes",
    "column_unused": "Column “{column}” is not used: it {reason}.",
}
