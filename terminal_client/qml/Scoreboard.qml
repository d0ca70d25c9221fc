pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The shoe so far: its counts in a row, and under them its grids.
Rectangle {
    id: board

    required property ScoreboardView view

    objectName: "scoreboard"
    visible: view.shown
    radius: 14
    color: Theme.panel
    border.color: Theme.rule

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 1
        spacing: board.width / 52

        Repeater {
            model: board.view.counts

            Row {
                id: count

                required property string key
                required property string title
                required property int times
                required property real row_height
                required property string picture
                required property string name
                required property string letter
                required property color ink

                spacing: row_height / 5
                Accessible.role: Accessible.StaticText
                Accessible.name: title + " " + times

                ScoreMark {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: count.picture !== ""
                    width: count.row_height * 0.72
                    picture: count.picture
                    name: count.name
                    letter: count.letter
                    ink: count.ink
                    Accessible.ignored: true
                }
                Words {
                    height: count.row_height
                    text: count.title
                    size: height * 0.45
                    fontSizeMode: Text.FixedSize
                    color: Theme.faint
                }
                Words {
                    objectName: "count " + count.key
                    height: count.row_height
                    text: count.times
                    size: height * 0.58
                    fontSizeMode: Text.FixedSize
                    strong: true
                }
            }
        }
    }

    ScoreGrids {
        view: board.view
    }
}
