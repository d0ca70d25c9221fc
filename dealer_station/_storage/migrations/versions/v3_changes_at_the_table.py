"""An index of the records at which the journal's time goes back. Records may hold what a v2 station cannot read."""

import sqlalchemy as sa
from alembic import op

revision = "v3"
down_revision = "v2"


def upgrade() -> None:
    op.create_index("journal_redates", "journal", ["at_ms"], sqlite_where=sa.text("kind = 'Redate'"))
