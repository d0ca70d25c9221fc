pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// One of a scoreboard's ruled grids, under its title.
Rectangle {
    id: grid

    required property string key
    required property string title
    required property real title_height
    required x
    required y
    required property int columns
    required property int rows
    required property real cell_size

    objectName: "grid " + key
    width: columns * cell_size
    height: rows * cell_size
    color: "#fbf9f3"
    Accessible.role: Accessible.Chart
    Accessible.name: title

    Words {
        y: -height
        width: Math.max(parent.width, 5.5 * height)
        height: grid.title_height
        text: grid.title
        size: height * 0.75
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    Repeater {
        model: grid.columns - 1

        Rectangle {
            required property int index

            x: (index + 1) * grid.cell_size - width / 2
            width: 1
            height: grid.height
            color: "#e0dcd0"
        }
    }

    Repeater {
        model: grid.rows - 1

        Rectangle {
            required property int index

            y: (index + 1) * grid.cell_size - height / 2
            width: grid.width
            height: 1
            color: "#e0dcd0"
        }
    }
}
