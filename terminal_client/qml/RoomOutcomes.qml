pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// How the latest rounds ended, newest first: as many whole tiles as fit.
RoomPanel {
    id: panel

    required property RoomOutcomesView view

    visible: view.shown
    heading: view.title
    heading_width: 300

    Words {
        objectName: "trend"
        x: 324
        y: 6
        width: parent.width - 340
        height: 36
        text: panel.view.trend
        size: 28
        color: Theme.faint
        horizontalAlignment: Text.AlignRight
    }
    Repeater {
        id: tiles
        model: panel.view.tiles

        Lozenge {
            id: tile

            required property int index
            required property string text
            required property bool number
            required property bool notable
            required property bool newest
            readonly property Item before: tiles.count > 0 && index > 0 ? tiles.itemAt(index - 1) : null

            objectName: "outcome " + index
            visible: x + width <= panel.width - 10
            x: before ? before.x + before.width + 6 : 12
            y: 44
            width: Math.max(68, Math.ceil(words.implicitWidth) + 24)
            height: 70
            radius: 12
            fill: newest ? Theme.gold : notable ? "#1b6b45" : "#2b3547"

            Words {
                id: words
                anchors.centerIn: parent
                text: tile.text
                size: tile.number ? 40 : 28
                fontSizeMode: Text.FixedSize
                lineHeight: tile.number ? 1 : 0.9
                strong: true
                color: tile.newest ? Theme.night : Theme.ink
            }
        }
    }
}
