import QtQuick
import Livebank

// Under a hand on the big screen: whose it is, and what it is worth. In a narrow room those take a line each.
Lozenge {
    id: plate

    required property string key
    required property string title
    required property string name
    required property string colour
    required property bool winner
    required property real room_x
    required property real room_width
    required property real foot
    readonly property real one_line: title_size.advanceWidth + (name ? name_size.advanceWidth + 14 : 0) + 40
    readonly property bool stacked: name !== "" && one_line > room_width

    objectName: "plate " + key
    x: room_x + (room_width - width) / 2
    y: foot - height
    width: Math.ceil(Math.min(room_width, stacked ? Math.max(title_size.advanceWidth, name_size.advanceWidth) + 40 : one_line))
    height: stacked ? 82 : 52
    radius: 26
    fill: winner ? Theme.gold : colour || "#f00b0d12"
    edge: winner ? "white" : "#a8863a"
    thickness: winner ? 3 : 2
    Accessible.role: Accessible.StaticText
    Accessible.name: [title, name].filter(Boolean).join(" ")

    TextMetrics {
        id: title_size
        font: whose.font
        text: plate.title
    }
    TextMetrics {
        id: name_size
        font: worth.font
        text: plate.name
    }
    Words {
        id: whose
        x: 14
        width: plate.stacked || !plate.name ? plate.width - 28 : title_size.advanceWidth + 12
        height: plate.stacked ? 38 : 52
        text: plate.title
        size: 28
        color: plate.winner ? Theme.night : Theme.ink
        Accessible.ignored: true
    }
    Words {
        id: worth
        x: plate.stacked ? 14 : whose.x + whose.width
        y: plate.stacked ? 34 : 0
        width: Math.max(0, plate.width - x - 14)
        height: plate.stacked ? 44 : 52
        text: plate.name
        size: 36
        strong: true
        color: whose.color
        Accessible.ignored: true
    }
}
