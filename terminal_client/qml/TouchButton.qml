import QtQuick

Rectangle {
    id: button

    property string title
    property string detail
    property bool available: true
    property color tint: "#2b3547"
    property int size: 22

    signal touched

    radius: 14
    opacity: available ? 1 : 0.35
    border.color: Qt.lighter(tint, 1.5)
    scale: area.pressed && available ? 0.96 : 1

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Qt.lighter(button.tint, 1.2)
        }
        GradientStop {
            position: 1
            color: Qt.darker(button.tint, 1.2)
        }
    }

    Column {
        anchors.centerIn: parent

        Words {
            width: button.width - 16
            text: button.title
            size: button.size
            strong: true
        }
        Words {
            width: button.width - 16
            visible: text !== ""
            text: button.detail
            size: 17
        }
    }

    Target {
        id: area
        name: button.title + " " + button.detail
        onTouched: button.touched()
    }
}
