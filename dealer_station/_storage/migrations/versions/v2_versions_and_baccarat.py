"""No table changes. Records may now hold what a v1 station cannot replay, so it must refuse this database."""

revision = "v2"
down_revision = "v1"


def upgrade() -> None:
    """Alembic writes the new version."""
