"""A table's camera."""

from ._message import _Message


class Video(_Message, frozen=True):
    """Where a table's live picture is to be had. `port` is 0 until its camera has been heard from."""

    port: int
    up: bool  # the camera says that it has a picture
    awaited: bool = False  # the table takes no bet until it has
    host: str = ""  # unless it is the station's


class CameraHealth(_Message, frozen=True):
    """Why a table's camera has no picture, and why it is not recording. Each is empty while all is well."""

    trouble: str = ""
    recording_trouble: str = ""
    watchers: int = 0


class CameraOrders(_Message, frozen=True, tag="CameraOrders"):
    """The answer to `CameraBeat`: the station's time of day, and the keys that may watch unless the camera has them."""

    now_ms: int
    keys_version: str
    keys: list[str] | None = None
