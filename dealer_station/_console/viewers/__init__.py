"""Panels that show something, and send nothing."""

from .chart import ChartViewer
from .recall import RecordViewer
from .receipt import Receipt
from .voucher import VoucherViewer

__all__ = ["ChartViewer", "Receipt", "RecordViewer", "VoucherViewer"]
