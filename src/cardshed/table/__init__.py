"""One room, with no sockets, SQL or sleeping. Drive it through `Table.handle` alone."""
