import QtQuick
import Livebank

// A number on its badge, and under it any count.
Item {
    id: number

    required property string label
    required property string picture
    required property string times

    height: width
    Accessible.role: Accessible.StaticText
    Accessible.name: [label, times].filter(Boolean).join(" ")

    Drawing {
        anchors.fill: parent
        picture: number.picture
    }
    Words {
        anchors.fill: parent
        text: number.label
        size: number.width * 0.45
        strong: true
        Accessible.ignored: true
    }
    Words {
        y: parent.height - 1
        width: parent.width
        height: parent.height * 0.42
        text: number.times
        size: number.width * 0.34
        color: Theme.faint
        Accessible.ignored: true
    }
}
