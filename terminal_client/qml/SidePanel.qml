pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

// Each wager's result and why, or else a paytable. Roulette's card and recent numbers go above them.
Rectangle {
    id: panel

    required property var terminal
    readonly property var values: terminal.values

    radius: 22
    color: Theme.panel
    border.color: Theme.rule

    Item {
        id: board
        visible: panel.values.roulette
        width: parent.width
        height: visible ? 150 : 0

        Card {
            pace: panel.values.pace
            item: ({
                    "face": panel.values.drawn || "back",
                    "x": 16,
                    "y": 16,
                    "width": 90,
                    "height": 126
                })
        }

        Words {
            x: 120
            y: 12
            text: panel.values.words.recent
            width: 164
            horizontalAlignment: Text.AlignLeft
            size: 13
            color: Theme.faint
        }

        Grid {
            x: 120
            y: 34
            columns: 4
            spacing: 4

            Repeater {
                model: panel.terminal.model("recent")

                Rectangle {
                    id: number

                    required property var item

                    width: 37
                    height: 33
                    radius: 6
                    color: item.colour
                    border.color: "#55ffffff"

                    Words {
                        anchors.fill: parent
                        text: number.item.label
                        strong: true
                    }
                }
            }
        }
    }

    Words {
        id: heading
        x: 16
        y: board.height + 8
        width: parent.width - 32
        height: 34
        text: panel.values.panelTitle
        size: 18
        strong: true
        color: Theme.gold
        horizontalAlignment: Text.AlignLeft
    }

    ListView {
        id: rows
        x: 16
        y: heading.y + heading.height
        width: parent.width - 32
        height: parent.height - y - (total.visible ? 58 : 12)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        model: panel.terminal.model("rows")

        delegate: ResultRow {
            width: rows.width
            plainHeight: rows.count > 10 ? 26 : 36
        }
    }

    Rectangle {
        id: total
        visible: panel.values.total !== ""
        x: 10
        y: parent.height - 54
        width: parent.width - 20
        height: 44
        radius: 13
        color: Theme.night

        Words {
            x: 12
            height: parent.height
            text: panel.values.words.net
            color: Theme.faint
        }
        Words {
            anchors.fill: parent
            anchors.leftMargin: 80
            anchors.rightMargin: 12
            text: panel.values.total
            size: 22
            strong: true
            horizontalAlignment: Text.AlignRight
            color: Theme.toneColour(panel.values.totalTone)
        }
    }
}
