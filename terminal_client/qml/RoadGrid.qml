pragma ComponentBehavior: Bound
import QtQuick
import "theme.js" as Theme

// The ruled paper of one road, under its title.
Rectangle {
    id: grid

    required property var item

    objectName: "road " + item.key
    x: item.x
    y: item.y
    width: item.columns * item.cell
    height: item.rows * item.cell
    color: "#fbf9f3"
    Accessible.role: Accessible.Chart
    Accessible.name: item.title

    Words {
        y: -height
        width: parent.width
        height: grid.item.titleHeight
        text: grid.item.title
        size: height * 0.75
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }

    Repeater {
        model: grid.item.columns - 1

        Rectangle {
            required property int index

            x: (index + 1) * grid.item.cell - width / 2
            width: 1
            height: grid.height
            color: "#e0dcd0"
        }
    }

    Repeater {
        model: grid.item.rows - 1

        Rectangle {
            required property int index

            y: (index + 1) * grid.item.cell - height / 2
            width: grid.width
            height: 1
            color: "#e0dcd0"
        }
    }
}
