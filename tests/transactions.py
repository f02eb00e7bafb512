"""A made-up file of a shop's transactions, with the untidiness of a real one."""

import csv

import numpy as np

HEADER = "InvoiceNo,StockCode,Department,Quantity,InvoiceDate,UnitPrice,CustomerID,Country"
DEPARTMENTS = "Bakery", "Garden", "Toys", "<b>Wine</b>"


def write_transactions(path, random, count, customers, start="2024-01-01", days=365):
    """Write `count` lines, about three to an invoice, of three kinds of customer."""
    kinds = np.arange(customers) % 3
    weights = np.array([1.0, 3, 10])[kinds]
    invoice = np.sort(random.integers(count // 3, size=count))
    owner = random.choice(customers, count // 3, p=weights / weights.sum())
    moment = random.random(count // 3) * np.array([0.4, 1, 1])[kinds[owner]] * days * 1440
    owner, moment = owner[invoice], np.datetime64(start, "m") + moment.astype(int)[invoice]
    quantity = random.integers(1, 9, count) * np.where(random.random(count) < 0.02, -1, 1)
    price = (random.lognormal(1, 0.5, count) * np.array([1, 6, 2])[kinds[owner]]).round(2)

    def with_gaps(cells, share):
        return np.where(random.random(count) < share, "", cells.astype(str)).tolist()

    columns = (
        (536_000 + invoice).tolist(),
        random.integers(20_000, 24_000, count).tolist(),
        random.choice(DEPARTMENTS, count).tolist(),
        quantity.tolist(),
        with_gaps(np.strings.replace(moment.astype(str), "T", " "), 0.005),
        with_gaps(price, 0.005),
        with_gaps(12_000.0 + owner, 0.03),
        np.array(["France", "Japan", "Peru", "Togo"])[owner % 4].tolist(),
    )
    with path.open("w", newline="") as file:
        file.write(HEADER + "\n")
        csv.writer(file, lineterminator="\n").writerows(zip(*columns, strict=True))
    return path
