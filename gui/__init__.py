"""The window. It changes state only through the slots of `core.engine.engine.Engine`."""

import os

# pyqtgraph would pick PyQt if that were installed too.
os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"
