pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

MouseArea {
    id: layout

    required property var terminal

    activeFocusOnTab: true
    Accessible.role: Accessible.Table
    Accessible.name: terminal.values.title
    Keys.onLeftPressed: terminal.touch("arrow", "left")
    Keys.onRightPressed: terminal.touch("arrow", "right")
    Keys.onUpPressed: terminal.touch("arrow", "up")
    Keys.onDownPressed: terminal.touch("arrow", "down")
    Keys.onSpacePressed: terminal.touch("pointed")
    Keys.onReturnPressed: terminal.touch("pointed")
    onPressed: mouse => terminal.point(mouse.x, mouse.y, false)
    onPositionChanged: mouse => terminal.point(mouse.x, mouse.y, false)
    onReleased: mouse => terminal.point(mouse.x, mouse.y, true)
    onCanceled: terminal.point(-1, -1, false)

    Words {
        visible: layout.terminal.values.track
        y: 58
        width: parent.width
        height: 46
        text: layout.terminal.values.words.track
        color: "#ccf3dc9a"
    }

    Repeater {
        model: layout.terminal.model("cells")

        Rectangle {
            id: cell

            required property var item

            objectName: "cell " + item.key
            x: item.x
            y: item.y
            z: item.winner ? 1 : 0
            width: item.width + 1
            height: item.height + 1
            color: item.colour
            border.color: item.winner ? Theme.gold : "#d8cfae"
            border.width: item.winner ? 5 : 1

            Rectangle {
                anchors.fill: parent
                visible: cell.item.lit
                color: "#66ffe9a8"
            }

            Words {
                anchors.fill: parent
                anchors.margins: 5
                text: cell.item.label
                size: cell.height > 60 && text.length < 3 ? 26 : 19
                strong: true
            }
        }
    }

    Rectangle {
        readonly property var at: layout.terminal.values.pointer

        visible: at.length > 0
        x: (at[0] ?? 0) - 20
        y: (at[1] ?? 0) - 20
        z: 2
        width: 40
        height: 40
        radius: 20
        color: "transparent"
        border.color: "white"
        border.width: 3
    }
}
