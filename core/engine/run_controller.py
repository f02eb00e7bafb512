"""The controller of a project's run: what has been computed so far, and where the playhead is."""

from contextlib import suppress
from dataclasses import replace
from itertools import starmap
from weakref import WeakSet

from ..base.job_registry import JobRegistry
from ..base.jobs import Failed, JobMessage, finish
from ..base.messages import Message, Problem
from ..data.projections.projection import Projection, View, usual_view
from ..data.projections.projection import project as project_onto
from ..data.projections.tsne.view import MapProjection
from ..data.space import Space
from ..methods.protocol import Capability
from ..model.project import Project, Solution
from ..model.result import Result
from ..model.solve import space_of
from . import scene_jobs
from .map_controller import MapController
from .scene import FrameState, Run, Scene

END = 1 << 60  # a playhead that stays on the last frame, however long the run gets


class RunController:
    """Starts the jobs that a project needs, and puts their results together as a scene."""

    def __init__(self, project: Project, jobs: JobRegistry) -> None:
        self._clustering, self._viewing, self._labeling = self.workers = tuple(
            jobs.add(name, self.receive, self.cancel) for name in ("cluster", "view", "label")
        )
        self._maps = MapController(jobs, self._set_projection)
        self._project = project
        self._space: Space | None = None
        self._view: View | None = None  # None until a person chooses one
        self._projection: Projection | None = None
        self._run: Run | None = None
        self._found: Run | None = None  # the same, without names, chosen colors and merges
        self._state = FrameState()
        self._problem: Message | None = None
        self.last_complete = Scene(project)  # the last scene with a whole run
        self._playhead = 0
        self._left_at_end: WeakSet[Project] = WeakSet()

    @property
    def playhead(self) -> int:
        """The frame that is wanted, which may be ahead of the frames computed so far."""
        run = self._run
        return (
            min(self._playhead, len(run.frames) - 1) if run and run.is_complete else self._playhead
        )

    @property
    def space(self) -> Space | None:
        return self._space

    @property
    def wants_end(self) -> bool:
        run = self._run
        return self._playhead >= (len(run.frames) - 1 if run and run.is_complete else END)

    @property
    def is_settled(self) -> bool:
        return not any(worker.is_busy for worker in self.workers)

    def scene(self) -> Scene | None:
        """Return the scene so far, or None while even its points are still to come."""
        if self._projection is None:
            pending = self._viewing.is_busy or self._clustering.is_busy
            return None if pending else Scene(self._project, problem=self._problem)
        project, run = self._project, self._run
        placed, start = None, project.given_start
        if start and project.can(Capability.PLACE_CENTERS):
            if run and (first := run.frames[0].centers) is not None:
                placed = first[: len(project.placed or ())]
            else:
                with suppress(Problem):  # which the run reports
                    placed = start.centers_in(self._projection.space)
        scene = Scene(project, self._projection, run, self._state, self._problem, placed)
        if run and run.is_complete:
            self.last_complete = replace(scene, state=FrameState())
        return scene

    def replaces(self, shown: Scene, scene: Scene, is_dragged: bool) -> bool:
        """Return whether to show `scene`. A live drag or a run with an embedding waits for jobs."""
        is_related = scene.space is shown.space and scene.project.method is shown.project.method
        has_graph = is_related and shown.run and shown.run.stage
        waits = (has_graph or (is_dragged and not scene.at_end)) and not self.is_settled
        return not (waits or scene.is_like(shown))

    def playhead_for(self, new: Project) -> int:
        """Return the frame to show: END for an opened file, a finished run, or an undo to one."""
        old = self._project
        is_opened = new.document_id is not old.document_id
        same_data = not is_opened or new.table.has_columns_of(old.table)
        has_result = is_opened and (new.saved_solution or (new.is_from_file and new.start is None))
        if has_result or new in self._left_at_end or (same_data and self.wants_end):
            return END
        keeps_stage = same_data and old.method is new.method
        return min(self.playhead, new.method.start_frame) if keeps_stage else 0

    def show_points_now(self) -> None:
        """Prepare and project small data on this thread. The run starts with the next `seek`."""
        self._space = finish(space_of(self._project))
        self._projection = project_onto(self._space, usual_view(len(self._space.feature_indices)))

    def set_project(self, project: Project, playhead: int) -> None:
        old, self._project = self._project, project
        (self._left_at_end.add if self.wants_end else self._left_at_end.discard)(old)
        if project.shares_run_with(old) and project is not old:
            if (project.annotations, project.merges) != (old.annotations, old.merges):
                self._playhead = self._playhead if project.merges == old.merges else END
                self._annotate()
                self._find_frame_state()
            return
        if not project.shares_space_with(old):
            self._space = self._projection = None
            self._viewing.cancel()
            self._maps.forget()
        if not project.table.has_columns_of(old.table):
            self._view = None
        elif project.feature_indices != old.feature_indices and self._view:
            self._view = View(self._view.kind)
        self._playhead = playhead
        self._restart()

    def look(self, view: View | None) -> None:
        self._view = view
        self._find_view()

    def seek(self, index: int) -> None:
        """Move the playhead. Work that was canceled starts again if the frame needs it."""
        self._playhead = max(0, index)
        missing = self._run is None or self.playhead >= len(self._run.frames)
        if missing and not self._clustering.is_busy and self._problem is None:
            self._restart()
        self._find_frame_state()

    def cancel(self) -> None:
        self._clustering.cancel()
        self._playhead = min(self._playhead, len(self._run.frames) - 1 if self._run else 0)

    def receive(self, message: JobMessage) -> None:
        match message.content:
            case Space() as space:
                self._space = space
                self._find_view()
            case MapProjection() as start:
                self._maps.start(start)
            case Projection() as projection:
                self._projection = projection
            case Run() as run:
                self._found = run
                self._annotate()
            case FrameState() as state:
                self._state = state
            case Failed(note):
                self._problem = note
        self._find_frame_state()

    def _annotate(self) -> None:
        """Give the run the names, colors and merges that a person chose."""
        project, run = self._project, self._found
        earlier = self._run.merged if self._run else None
        if run and run.model and self._space and (project.annotations or project.merges):
            run = run.annotated(Result(project, self._space, Solution(run.model)), earlier)
        self._run = run
        if earlier and earlier is not (run and run.merged):  # the frame on show may have gone
            self._labeling.cancel()
            self._state = FrameState()

    def _restart(self) -> None:
        self._run, self._found, self._state, self._problem = None, None, FrameState(), None
        self._labeling.cancel()
        self._clustering.start(scene_jobs.cluster(self._project, self._space, self.last_complete))

    def _set_projection(self, projection: Projection) -> None:
        self._projection = projection

    def _find_view(self) -> None:
        if self._space is None:
            return
        view = self._view or usual_view(len(self._space.feature_indices))
        if not view.kind.is_linear and self._maps.resume(self._space):
            self._viewing.cancel()
        else:
            self._maps.pause()
            self._viewing.start(scene_jobs.find_view(self._space, view))

    def _find_frame_state(self) -> None:
        # A labeling under way is left to finish, so that scrubbing shows frames as it goes.
        if self._run is None or self._space is None or self._labeling.is_busy or self._problem:
            return
        index = min(self._playhead, len(self._run.frames) - 1)
        frame = self._run.frames[index]
        if index == self._state.index and frame.has_labels == bool(self._state.clustering):
            return
        if frame.has_labels:
            arguments = self._space, self._run, index, self._state
            self._labeling.start(starmap(scene_jobs.frame_state, [arguments]))
        else:
            self._state = FrameState(index)
