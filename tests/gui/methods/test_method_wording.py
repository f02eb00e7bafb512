"""What the window says and offers for each method."""

from core.base.messages import Message
from gui.common.messages import say


def test_select_stands_in_for_the_centers_tool_where_nothing_can_be_placed(person):
    centers, select = person.actions["centers"], person.actions["select"]
    for method in ("hierarchical", "hdbscan"):
        person.engine.set_setting("method", method)
        person.wait()
        person.keys("C", "Home")
        assert select.isChecked()
        assert not centers.isEnabled()
        assert centers.toolTip() == "This method has no centers to place."
        assert person.caption == str(person.scene.frame.caption(person.scene.labels))
    person.engine.set_setting("method", "kmeans")
    person.wait()
    assert centers.isEnabled()
    assert centers.isChecked()
    person.keys("V", "Home")
    assert person.caption == "Press Play to start"
    person.keys("S")
    assert person.caption == "Change the points, then press Play"


def test_a_swap_names_its_rows(person, save):
    person.open(save("town,x\nAsh,0.5\nBay,1.5\nCove,2.5\nDale,20.5\nElm,21.5\nFen,22.5\n"))
    person.engine.try_method({"method": "kmedoids", "k": 2, "scale": "none"})
    person.wait()
    person.engine.start_by_hand()
    for point in (0, 4):
        person.wait()
        person.engine.place_center(person.scene.space.points[point])
    person.wait()
    person.keys("Home", "Right", "Right")
    assert person.caption == "“Bay” replaced “Ash” as medoid 1"


def test_the_classes_tab_counts_the_rows_without_a_class(person, save):
    person.open(save("x,kind\n1.5,a\n2.5,a\n3.5,\n21.5,b\n22.5,b\n"))
    person.engine.choose_classes(1)
    person.show_tab(person.window.classes)
    assert "It leaves out 1 row with no known class." in person.window.classes.note.text()


def test_the_window_names_no_flag():
    message = Message("graph_too_large", count=10, limit=5)
    assert "(--affinity auto)" in str(message)
    assert say(message).endswith("Use the automatic graph, which has no limit.")
