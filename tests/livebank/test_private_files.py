"""Keys, vouchers and clips are written for their owner alone."""

import pytest

from _livebank.private_files import open_private, write_secret


def test_a_file_that_others_could_read_is_closed_to_them_before_it_is_written(tmp_path):
    path = tmp_path / "412.mp4"
    path.touch()
    path.chmod(0o644)
    with open_private(path):
        assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("name", "kind"), [("missing/seat.key", FileNotFoundError), ("a folder", IsADirectoryError)])
def test_a_secret_that_cannot_be_written_names_its_file_and_leaves_no_copy(tmp_path, name, kind):
    (tmp_path / "a folder").mkdir()
    with pytest.raises(kind) as raised:
        write_secret(tmp_path / name, b"secret")
    assert raised.value.filename == str(tmp_path / name)
    assert [path.name for path in tmp_path.rglob("*")] == ["a folder"]
