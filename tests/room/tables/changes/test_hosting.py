import pytest
from fixtures.room.table_states import present, seated

from beiz.room.http.errors import ApiError
from beiz.room.tables.changes import creation, hosting, playing, seating


def hosted(**policy):
    """A table whose host sits in seat 0."""
    state = seated(policy=policy)
    return hosting.become_host(state, 0, state.host_hash, present(0))


def test_a_host_is_replaced_only_when_gone_and_then_is_host_no_longer():
    state = hosted()
    with pytest.raises(ApiError, match="still here"):
        hosting.become_host(state, 1, None, present(0, 1))
    taken = hosting.become_host(state, 1, None, present(1))
    seating.check_host(taken, "p1")
    for former in ("p0", state.host_hash):
        with pytest.raises(ApiError):
            seating.check_host(taken, former)
    with pytest.raises(ApiError, match="Only the host"):
        hosting.become_host(taken, 0, state.host_hash, present(0))
    seating.check_host(creation.rematch_of(playing.stop(taken)), "p1")


def test_a_fixed_table_keeps_its_host_and_settings_and_has_no_rematch():
    state = hosted(is_fixed=True)
    for change in (
        lambda: hosting.become_host(state, 1, None, present(1)),
        lambda: hosting.change_policy(state, {"hints": True}, present()),
        lambda: creation.rematch_of(playing.stop(state)),
    ):
        with pytest.raises(ApiError, match="fixed"):
            change()


def test_stand_ins_cannot_be_allowed_once_the_game_has_started():
    before = seated(people=[0], policy={"stand_ins": False})
    assert hosting.change_policy(before, {"stand_ins": True}, present()).policy.stand_ins
    with pytest.raises(ApiError, match="before the game"):
        hosting.change_policy(hosted(stand_ins=False), {"stand_ins": True}, present())
