pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A terminal's scoreboard, which is let into the felt along its bottom and under the sign.
Item {
    id: board

    required property ScoreboardView view

    objectName: "scoreboard"
    visible: view.shown

    Rectangle {
        x: 12
        y: 358
        width: 1256
        height: 154
        radius: 12
        color: Theme.panel
    }
    Rectangle {
        x: 980
        y: 178
        width: 288
        height: 334
        radius: 12
        color: Theme.panel
    }

    Column {
        x: 724
        y: 364

        Repeater {
            model: board.view.counts

            Item {
                id: count

                required property string key
                required property string title
                required property int times
                required property real row_height
                required property string picture
                required property string name
                required property string letter
                required property color ink

                width: 158
                height: row_height
                Accessible.role: Accessible.StaticText
                Accessible.name: title + " " + times

                ScoreMark {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: count.picture !== ""
                    width: 19
                    picture: count.picture
                    name: count.name
                    letter: count.letter
                    ink: count.ink
                    Accessible.ignored: true
                }
                Words {
                    x: 25
                    width: 102
                    height: parent.height
                    text: count.title
                    size: 14
                    color: Theme.faint
                    horizontalAlignment: Text.AlignLeft
                }
                Words {
                    objectName: "count " + count.key
                    anchors.right: parent.right
                    width: 30
                    height: parent.height
                    text: count.times
                    strong: true
                    horizontalAlignment: Text.AlignRight
                }
            }
        }
    }

    ScoreGrids {
        view: board.view
    }
}
