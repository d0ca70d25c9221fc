"""What `doctor` says of a camera that is not running."""

import socket

from dealer_station._setup.data_folder import DataFolder
from dealer_station._setup.table_file import table_from
from dealer_station._upkeep.camera_check import examine_camera
from tests.films import write_film


def test_its_port_is_tried_at_this_machines_own_address(tmp_path):
    folder = DataFolder(tmp_path)

    def complaints():
        return [text for _, text in examine_camera(folder, config, None, None) if f"port {port}" in text]

    with socket.create_server(("127.0.0.1", 0)) as leaders_camera:
        port = leaders_camera.getsockname()[1]
        camera = {"source": str(write_film(tmp_path / "table.mp4")), "port": port}
        config = table_from({"game": "casino-war", "reader": {"port": "x"}, "camera": camera})
        assert complaints() == [f"camera, table 1: port {port}: Address already in use"]
        folder.host_file.write_text("127.0.0.2\n")
        assert complaints() == []
