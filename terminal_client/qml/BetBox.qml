import QtQuick
import Livebank

// A wager's box, with its odds. Once the wager is settled, its result takes their place.
Rectangle {
    id: box

    required property string key
    required property string title
    required property bool main
    required property color colour
    required property string odds
    required property string limits
    required property bool winning
    required property string result
    required property string tone
    required x
    required y
    required width
    required height
    property bool open

    signal touched

    objectName: "spot " + key
    radius: 14
    color: Qt.darker(colour, area.pressed || winning ? 1 : open ? 1.2 : 2.1)
    border.color: winning ? Theme.gold : open ? "#ccefc75e" : "#44ffffff"
    border.width: winning ? 5 : 2

    Words {
        x: 8
        y: 5
        width: parent.width - 2 * x
        height: 27
        text: (box.winning ? "★ " : "") + box.title
        size: box.main ? 23 : 18
        strong: true
    }
    Words {
        visible: box.result === ""
        x: 8
        y: 31
        width: parent.width - 2 * x
        height: 18
        text: box.odds
        size: 15
        color: "#f3dc9a"
    }
    Words {
        x: 8
        y: 66
        width: parent.width - 2 * x
        height: 24
        text: box.limits
        size: 14
        color: "#ccffffff"
    }
    Rectangle {
        visible: box.result !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        y: 31
        width: net.implicitWidth + 20
        height: 20
        radius: 10
        color: Theme.night

        Words {
            id: net
            anchors.centerIn: parent
            text: box.result
            size: 15
            strong: true
            color: Theme.tone_colour(box.tone)
        }
    }

    Target {
        id: area
        name: [box.title, box.odds, box.limits].filter(Boolean).join(", ")
        onTouched: box.touched()
    }
}
