"""What is said about reshaping a table, and the names of the columns that it adds."""

TEMPLATES = {
    "reshaping": "Reshaping the table",
    # The names of new columns
    "title_count": "transactions",
    "title_lines": "invoice lines",
    "title_refunds": "refunds",
    "title_spending": "spending",
    "title_total": "total {column}",
    "title_mean": "mean {column}",
    "title_recency": "days since last",
    "title_level": "{column}: {level}",
    "title_rest": "{column}: other {by}",
    "title_names": "name",
    "title_row": "row {number}",
    "title_share": "{column} share",
    # What a new column holds. Each continues "It ...".
    "column_grouped": "holds the ids that the rows were grouped by",
    "column_count": "counts the rows that were grouped",
    "column_invoices": "counts the different values of “{column}”",
    "column_refunds": "counts the rows with a negative amount",
    "column_total": "is the sum of “{column}”",
    "column_mean": "is the mean of “{column}”",
    "column_mean_amount": "is the mean of “{column}” for one transaction",
    "column_recency": "counts the days since the last “{column}”",
    "column_level_total": "is the sum of “{column}” where “{by}” is “{level}”",
    "column_rest_total": "is the sum of “{column}” for all other values of “{by}”",
    "column_kept": "has one value for each id, and was kept as it is",
    "column_transposed": "holds the names that the columns had before transposing",
    "column_ratio": "is “{top}” divided by “{bottom}”",
    "column_share": "is the share of “{column}” in the total of {count:,} columns",
    "column_shared": "is clustered as a share of its row’s total",
    # What was done
    "before_reshaping": "Before reshaping: {note}",
    "reshaped_without_rows": (
        "{count:,} {count:row|rows} that had been left out {count:is|are} not used."
    ),
    "grouped": "{rows:,} {rows:row|rows} became {count:,}, one for each “{column}”.",
    "grouped_without_id": (
        "{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} left out."
    ),
    "grouped_too_late": "{count:,} {count:row|rows} after {date} {count:is|are} left out.",
    "grouped_days": "Days are counted up to {date}.",
    "grouped_other_period": (
        "The new rows cover {now:,} {now:day|days} and the clustered ones covered {then:,}, so "
        "their counts and totals are not comparable."
    ),
    "grouped_without_date": (
        "{count:,} {count:row has|rows have} no “{column}”, and {count:counts|count} in all but "
        "the days since the last date."
    ),
    "grouped_without_amount": (
        "{count:,} {count:row has|rows have} no “{column}”, and {count:is|are} counted, but not in "
        "totals and means."
    ),
    "grouped_codes": "In “{column}”, these are read as amounts and not as “no answer”: {codes}.",
    "grouped_times": "A row’s spending is “{quantity}” times “{price}”.",
    "grouped_invoices": "Rows with the same “{column}” count as one transaction.",
    "grouped_once": (
        "“{column}” is repeated on the rows of each “{invoice}”, so it is counted once for each."
    ),
    "grouped_evenly": (
        "To add it up by “{by}”, “{column}” is split evenly among its rows. A price times a "
        "quantity would be exact."
    ),
    "grouped_refunds": (
        "{count:,} {count:row has|rows have} a negative amount. Such refunds lower the totals, and "
        "count as transactions."
    ),
    "grouped_rest": (
        "{count:,} {count:row has|rows have} no “{column}”, or none of the {limit:,} that have "
        "their own column. One more column adds them up."
    ),
    "grouped_new_levels": (
        "{count:,} {count:row has|rows have} a “{column}” that is new or blank, and "
        "{count:counts|count} only in the overall total."
    ),
    "grouped_absent_levels": (
        "No new row has these values of “{column}”, so they count as 0: {names}."
    ),
    "grouped_without": (
        "{count:,} {count:column differs|columns differ} between the rows of one id, and "
        "{count:is|are} left out: {columns}."
    ),
    "transposed": (
        "The transposed table has {rows:,} {rows:row|rows} of {count:,} {count:value|values}."
    ),
    "transposed_without": (
        "{count:,} {count:column holds|columns hold} no measurements, and {count:is|are} left out: "
        "{columns}."
    ),
    "transposed_repeats": (
        "{count:,} {count:name repeats|names repeat}. Later columns are numbered, as in "
        "“{name} (2)”."
    ),
    "ratio_added": "The new column is “{name}”.",
    "ratio_zero": "“{column}” is 0 in {count:,} {count:row|rows}, where “{name}” is missing.",
    "shares_added": ("The {count:,} new columns of shares are clustered in place of the amounts."),
    "shares_no_total": "{count:,} {count:row has|rows have} no total above 0, and so no shares.",
    "shares_blank": "In the shares of {count:,} {count:row|rows}, a missing cell counts as 0.",
    "shares_negative": (
        "{count:,} {count:row has|rows have} a negative amount, and so a share below 0."
    ),
    # Steps that are refused
    "reshaped_too_wide": "The table would have {count:,} columns, and the limit is {limit:,}.",
    "reshape_columns_absent": (
        "“{name}” cannot be reshaped as the clustered table was, because it lacks {columns}. It "
        "has: {known}."
    ),
    "group_no_ids": "Column “{column}” has no values to group the rows by.",
    "group_needs_amount": "“{column}” can only be used together with a column of amounts.",
    "group_needs_date": "Days can only be counted with a column of dates.",
    "group_day_too_early": "No row is as early as {date}. The first date is {first}.",
    "transpose_no_numbers": "The table has no column of numbers that could become a row.",
    "shares_need_two": "Shares need two or more columns.",
    "derived_empty": "“{name}” would be missing in every row, as there is nothing to divide by.",
}
