"""The protocol. Bytes and time go in, bytes and events come out; no sockets."""
