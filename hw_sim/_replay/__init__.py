"""A capture of a reader's bytes, played through a real station to betting terminals."""
