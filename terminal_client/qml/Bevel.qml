import QtQuick

// The body of a button: lacquer of any tint, with a lit upper edge.
Rectangle {
    id: bevel

    property color tint: "#2b3547"
    property bool sunk

    radius: 12
    border.color: Qt.lighter(tint, 1.6)

    gradient: Gradient {
        GradientStop {
            position: 0
            color: bevel.sunk ? Qt.darker(bevel.tint, 1.6) : Qt.lighter(bevel.tint, 1.4)
        }
        GradientStop {
            position: 0.48
            color: bevel.tint
        }
        GradientStop {
            position: 0.52
            color: Qt.darker(bevel.tint, 1.14)
        }
        GradientStop {
            position: 1
            color: bevel.sunk ? bevel.tint : Qt.darker(bevel.tint, 1.5)
        }
    }

    Rectangle {
        visible: !bevel.sunk
        x: bevel.radius
        y: 2
        width: parent.width - 2 * x
        height: 1
        color: "#44ffffff"
    }
}
