from dataclasses import dataclass

from beiz.room.http.unsent import MAX_UNSENT_BYTES, UnsentBytes


@dataclass(eq=False)
class Transport:
    unsent: float
    is_aborted: bool = False

    def get_write_buffer_size(self):
        return self.unsent

    def is_closing(self):
        return True  # a closed connection still waits to send what it holds

    def abort(self):
        self.is_aborted = True


def test_only_the_readers_furthest_behind_are_cut_off():
    watcher = UnsentBytes()
    transports = [Transport(share * MAX_UNSENT_BYTES) for share in (0.1, 0.7, 0, 0.5, 0.6)]
    for transport in transports:
        watcher.watch(transport)
    watcher.note(MAX_UNSENT_BYTES)
    assert [each.is_aborted for each in transports] == [False, True, False, False, True]
