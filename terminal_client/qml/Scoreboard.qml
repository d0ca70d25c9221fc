pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

// The shoe so far: its counts in a row, and under them its roads.
Rectangle {
    id: board

    required property var terminal

    objectName: "scoreboard"
    visible: terminal.values.roads
    radius: 14
    color: Theme.panel
    border.color: Theme.rule

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 1
        spacing: board.width / 52

        Repeater {
            model: board.terminal.model("counts")

            Row {
                id: count

                required property var item

                spacing: item.height / 5
                Accessible.role: Accessible.StaticText
                Accessible.name: item.title + " " + item.count

                RoadMark {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: count.item.picture !== ""
                    width: count.item.height * 0.72
                    item: count.item
                    Accessible.ignored: true
                }
                Words {
                    height: count.item.height
                    text: count.item.title
                    size: height * 0.45
                    fontSizeMode: Text.FixedSize
                    color: Theme.faint
                }
                Words {
                    objectName: "count " + count.item.key
                    height: count.item.height
                    text: count.item.count
                    size: height * 0.58
                    fontSizeMode: Text.FixedSize
                    strong: true
                }
            }
        }
    }

    Repeater {
        model: board.terminal.model("roads")

        RoadGrid {}
    }

    Repeater {
        model: board.terminal.model("marks")

        RoadMark {
            objectName: "mark " + item.key
            x: item.x
            y: item.y
            width: item.size
        }
    }
}
