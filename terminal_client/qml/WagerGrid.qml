pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A grid of wagers. One area takes every touch, since a chip can also go on an edge or a corner.
MouseArea {
    id: layout

    required property TerminalScreen terminal
    readonly property WagerGridView view: terminal.view.table.felt.grid

    visible: cells.count > 0
    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: terminal.view.header.title
    Keys.onLeftPressed: terminal.move_pointer(-1, 0)
    Keys.onRightPressed: terminal.move_pointer(1, 0)
    Keys.onUpPressed: terminal.move_pointer(0, -1)
    Keys.onDownPressed: terminal.move_pointer(0, 1)
    Keys.onSpacePressed: terminal.bet_at_pointer()
    Keys.onReturnPressed: terminal.bet_at_pointer()
    onPressed: mouse => terminal.point(mouse.x, mouse.y, false)
    onPositionChanged: mouse => terminal.point(mouse.x, mouse.y, false)
    onReleased: mouse => terminal.point(mouse.x, mouse.y, true)
    onCanceled: terminal.point(-1, -1, false)

    Words {
        visible: text !== ""
        y: 58
        width: parent.width
        height: 46
        text: layout.view.caption
        color: "#ccf3dc9a"
    }

    Repeater {
        id: cells
        model: layout.view.cells

        Rectangle {
            id: cell

            required property string key
            required property string label
            required property color colour
            required property real cell_x
            required property real cell_y
            required property real cell_width
            required property real cell_height
            required property bool lit
            required property bool winner

            objectName: "cell " + key
            x: cell_x
            y: cell_y
            z: winner ? 1 : 0
            width: cell_width + 1
            height: cell_height + 1
            color: colour
            border.color: winner ? Theme.gold : "#d8cfae"
            border.width: winner ? 5 : 1

            Rectangle {
                anchors.fill: parent
                visible: cell.lit
                color: "#66ffe9a8"
            }

            Words {
                anchors.fill: parent
                anchors.margins: 5
                text: cell.label
                size: cell.height > 60 && text.length < 3 ? 26 : 19
                strong: true
            }
        }
    }

    Rectangle {
        visible: layout.view.pointing
        x: layout.view.pointer_x - 20
        y: layout.view.pointer_y - 20
        z: 2
        width: 40
        height: 40
        radius: 20
        color: "transparent"
        border.color: "white"
        border.width: 3
    }
}
