pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// One table's game, the seat's stake there, and its result or the time left to decide.
Item {
    id: tab

    required property string key
    required property string game
    required property string name
    required property string detail
    required property string tone
    required property bool urgent
    required property bool front

    signal touched

    component Line: Words {
        x: 7
        width: body.width - 14
        height: 17
        size: 13
        minimumPixelSize: 8
    }

    objectName: "table " + key
    height: 64

    Bevel {
        id: body
        width: tab.width - 6
        height: tab.height
        tint: tab.urgent && !tab.front ? "#c2500f" : tab.front ? "#33415e" : "#1a202d"
        sunk: area.pressed
        border.width: tab.front ? 3 : 1
        border.color: tab.front ? Theme.gold : Qt.lighter(tint, 1.6)

        Line {
            y: 5
            text: tab.game
            strong: true
        }
        Line {
            y: 22
            text: tab.name
        }
        Line {
            y: 39
            height: 21
            text: tab.detail
            size: 17
            strong: true
            color: tab.urgent ? "white" : Theme.tone_colour(tab.tone)
        }
        Target {
            id: area
            name: [tab.name, tab.game, tab.detail].join(", ")
            Accessible.role: Accessible.PageTab
            Accessible.selected: tab.front
            onTouched: tab.touched()
        }
    }
}
