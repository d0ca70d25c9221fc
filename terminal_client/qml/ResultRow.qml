import QtQuick
import "theme.js" as Theme

// A title and an amount, and under them why.
Item {
    id: row

    required property var item
    property int plainHeight: 36

    height: item.detail ? 32 + why.height : plainHeight

    Rectangle {
        width: parent.width
        height: 1
        color: Theme.rule
    }
    Words {
        width: parent.width - value.width - 8
        height: value.height
        text: row.item.title
        size: 15
        strong: row.item.detail !== ""
        horizontalAlignment: Text.AlignLeft
    }
    Words {
        id: value
        anchors.right: parent.right
        height: row.item.detail ? 30 : row.plainHeight
        text: row.item.value
        strong: true
        color: Theme.toneColour(row.item.tone)
    }
    Words {
        id: why
        y: 26
        width: parent.width
        text: row.item.detail
        size: 14
        wrapMode: Text.WordWrap
        fontSizeMode: Text.FixedSize
        horizontalAlignment: Text.AlignLeft
        color: Theme.faint
    }
}
