"""The windows, and the Qt objects that carry the views to the QML and the touches back."""
