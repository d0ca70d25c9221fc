import QtQuick
import Livebank

// Says who took a community card, along its foot. One that passed this seat by is in shadow.
Rectangle {
    id: cover

    required property string mark
    required property bool passed
    // How much of the card's width is in sight, or 0 for all of it.
    required property real showing
    readonly property real room: showing || width

    radius: width * 0.07
    color: passed ? "#66101820" : "transparent"

    Rectangle {
        y: parent.height - height
        width: cover.room
        height: Math.min(22, parent.height * 0.3)
        radius: cover.radius
        color: cover.passed ? "#232b3b" : Theme.gold

        Words {
            anchors.fill: parent
            text: cover.room > 52 ? cover.mark : cover.passed ? "×" : "✓"
            size: 14
            minimumPixelSize: 8
            strong: true
            color: cover.passed ? Theme.ink : Theme.night
            Accessible.role: Accessible.StaticText
            Accessible.name: cover.mark
        }
    }
}
