import QtQuick
import Livebank

// A wager and its result on one line, and under them why.
Item {
    id: row

    required property string title
    required property string value
    required property string detail
    required property string tone
    property int size: 15

    height: size * (detail === "" ? 1.6 : 2.7)
    Accessible.role: Accessible.StaticText
    Accessible.name: [title, value, detail].filter(Boolean).join(", ")

    Words {
        width: parent.width - figure.width - 8
        height: figure.height
        text: row.title
        size: row.size
        strong: row.detail !== ""
        horizontalAlignment: Text.AlignLeft
        Accessible.ignored: true
    }
    Words {
        id: figure
        anchors.right: parent.right
        height: row.size * 1.45
        text: row.value
        size: row.size
        strong: true
        color: Theme.tone_colour(row.tone)
        Accessible.ignored: true
    }
    Words {
        y: figure.height
        width: parent.width
        height: row.size * 1.1
        text: row.detail
        size: row.size * 0.86
        horizontalAlignment: Text.AlignLeft
        color: "#d9dde6"
        Accessible.ignored: true
    }
}
