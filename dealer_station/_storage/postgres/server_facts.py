"""What `doctor` asks of the server itself."""

from contextlib import closing
from typing import NamedTuple

from _livebank.errors import SettingsError
from dealer_station._storage.postgres_url import PostgresUrl

from .session import connect, or_refused
from .tables import require_usable

_FACTS = """
SELECT current_setting('fsync') = 'on', current_setting('synchronous_standby_names') <> '',
    has_table_privilege('journal', 'INSERT') AND has_table_privilege('leader', 'UPDATE')
"""


class ServerFacts(NamedTuple):
    is_durable: bool
    waits_for_replica: bool


def server_facts(url: PostgresUrl) -> ServerFacts:
    """Raises `SettingsError` if a station could not lead on the database."""
    with or_refused(url), closing(connect(url)) as session:
        require_usable(session)
        [[is_durable, waits_for_replica, may_write]] = session.execute(_FACTS)
    if not may_write:
        raise SettingsError(f"{url}: this user may not write to the record; give both stations the same user")
    return ServerFacts(is_durable, waits_for_replica)
