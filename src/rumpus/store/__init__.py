"""The database: its tables, its migrations and the queries that the server makes."""
