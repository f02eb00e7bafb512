"""GIFs, played back by Pillow's reader."""

import io

import numpy as np
import pytest
from PIL import Image, ImageSequence

from core.base.jobs import finish
from core.data.projections.projection import View, ViewKind
from gui.export.animations import (
    MOST_STEPS,
    AnimationKind,
    _turn,
    save_animation,
    steps_shown,
    why_not,
)
from gui.export.page import Page
from gui.export.pictures import as_png

PAGE = Page(480, 320)


def play(path):
    with Image.open(path) as film:
        assert film.info["loop"] == 0
        frames = [
            (np.asarray(f.convert("RGB"), int), f.info["duration"])
            for f in ImageSequence.Iterator(film)
        ]
    return [pixels for pixels, _ in frames], [duration for _, duration in frames]


def film(person, kind, path, speed=1):
    return play(finish(save_animation(kind, person.canvas.snapshot(), path, PAGE, speed)))


def test_lloyd_is_filmed_from_the_dialog_and_the_window_stays_as_it_was(
    person, tmp_path, monkeypatch
):
    for spot in ([-3.6, 0.6], [-0.9, -0.4], [-1.6, 5.2]):
        person.engine.place_center(np.array(spot))
        person.wait()
    person.keys("Right")
    scene, view = person.scene, person.canvas.box.viewRange()
    monkeypatch.setattr(person.window.context.files, "save", lambda *_: tmp_path / "run.gif")
    person.actions["export_animation"].trigger()
    dialog = person.window.figure_exports.animation_dialog
    assert [kind for kind, button in dialog.kinds.items() if button.isEnabled()] == ["run", "sweep"]
    assert dialog.notes[AnimationKind.TURN].text() == "Choose the 3-D view first."
    person.push(dialog.save)

    frames, durations = play(tmp_path / "run.gif")
    assert len(frames) > 2 * len(scene.run.frames)  # the centers glide
    assert durations[-1] > 2 * max(durations[:-1])
    assert all(frame.shape == (500, 800, 3) and (frame[0, 0] == 255).all() for frame in frames)
    assert "run.gif" in person.message
    person.window.banner.dismiss()  # which gives its room back to the canvas
    person.wait()
    assert (person.scene, person.canvas.box.viewRange()) == (scene, view)
    assert (person.engine.playhead, person.project) == (1, scene.project)


def test_frames_made_of_changes_add_up_to_the_whole_picture(person, tmp_path):
    person.engine.pick("iris")
    person.wait()
    person.engine.look(View(ViewKind.COLUMNS_3D))
    person.keys("End")
    frames, durations = film(person, AnimationKind.TURN, tmp_path / "turn.gif", speed=4)
    assert len(set(durations)) == 1
    assert all((a != b).any() for a, b in zip(frames, frames[1:] + frames[:1], strict=True))

    last = as_png(_turn(person.canvas.snapshot(), 4)[-1].figure(), PAGE)
    error = np.abs(frames[-1] - np.asarray(Image.open(io.BytesIO(last)), int))
    assert error.mean() < 1
    assert error.max() < 70


def test_the_sweep_is_computed_for_its_film_and_speed_shortens_it(person, tmp_path):
    _, slow = film(person, AnimationKind.SWEEP, tmp_path / "slow.gif", speed=2)
    _, fast = film(person, AnimationKind.SWEEP, tmp_path / "fast.gif", speed=4)
    assert sum(slow[:-1]) == pytest.approx(2 * sum(fast[:-1]), rel=0.1)
    assert person.engine.sweep is None


@pytest.mark.parametrize("labels", ["kmeans", "discretize"])
def test_the_spectral_stages_end_at_home_in_color(person, tmp_path, labels):
    person.pick("moons")
    person.engine.try_method({"method": "spectral", "assign_labels": labels})
    person.wait()
    assert (
        why_not(AnimationKind.SWEEP, person.canvas.snapshot()) == "Choose the k-means method first."
    )
    frames, _ = film(person, AnimationKind.RUN, tmp_path / "stages.gif", speed=4)
    first, last = (np.ptp(frame, axis=2) > 80 for frame in (frames[0], frames[-1]))
    assert first.sum() == 0
    assert last.sum() > 2000
    # They are where the gray points were, but for the pale rims, which overlap in another order.
    assert (frames[0][last].min(axis=1) < 240).mean() > 0.85


def test_a_film_that_is_abandoned_leaves_the_earlier_file(person, tmp_path):
    folder = tmp_path / "films"
    folder.mkdir()
    (path := folder / "run.gif").write_text("earlier")
    work = save_animation(AnimationKind.RUN, person.canvas.snapshot(), path, PAGE)
    while not next(work).fraction:
        pass
    assert len(list(folder.iterdir())) == 2
    del work
    assert [file.read_text() for file in folder.iterdir()] == ["earlier"]


@pytest.mark.parametrize("count", [1, 40, 41, 600, 200_000])
def test_a_long_run_keeps_its_start_and_end(count):
    steps = steps_shown(count)
    assert steps[:10] == list(range(min(count, 10)))
    assert steps[-1] == count - 1
    assert len(steps) <= MOST_STEPS
