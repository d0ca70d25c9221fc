import QtQuick
import "theme.js" as Theme

// A wager's box, with its odds. Once the wager is settled, its result takes their place.
Rectangle {
    id: box

    required property var item
    property bool open

    signal touched

    objectName: "spot " + item.key
    x: item.x
    y: item.y
    width: item.width
    height: item.height
    radius: 14
    color: Qt.darker(item.colour, area.pressed || item.winning ? 1 : open ? 1.2 : 2.1)
    border.color: item.winning ? Theme.gold : open ? "#ccefc75e" : "#44ffffff"
    border.width: item.winning ? 5 : 2

    Words {
        x: 8
        y: 5
        width: parent.width - 2 * x
        height: 27
        text: (box.item.winning ? "★ " : "") + box.item.title
        size: box.item.main ? 23 : 18
        strong: true
    }
    Words {
        visible: box.item.result === ""
        x: 8
        y: 31
        width: parent.width - 2 * x
        height: 18
        text: box.item.odds
        size: 15
        color: "#f3dc9a"
    }
    Words {
        x: 8
        y: 66
        width: parent.width - 2 * x
        height: 24
        text: box.item.limits
        size: 14
        color: "#ccffffff"
    }
    Rectangle {
        visible: box.item.result !== ""
        anchors.horizontalCenter: parent.horizontalCenter
        y: 31
        width: result.implicitWidth + 20
        height: 20
        radius: 10
        color: Theme.night

        Words {
            id: result
            anchors.centerIn: parent
            text: box.item.result
            size: 15
            strong: true
            color: Theme.toneColour(box.item.tone)
        }
    }

    Target {
        id: area
        name: [box.item.title, box.item.odds, box.item.limits].filter(Boolean).join(", ")
        onTouched: box.touched()
    }
}
