pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// A `HandView`: whose hand it is, its cards in a row, and what they make.
Item {
    id: hand

    required property string key
    required property string title
    required property string name
    required property list<string> arts
    property int card_width: 52
    property int least_width: 112
    // How wide it may grow, so that a long name stays large enough to read.
    property int name_room: 0
    readonly property real step: card_width * Math.max(0.36, Math.min(0.6, 2.4 / (arts.length - 1)))

    width: Math.max(least_width, card_width + step * (arts.length - 1), Math.min(name_room, natural.advanceWidth + 2))
    height: 44 + 1.4 * card_width

    TextMetrics {
        id: natural
        font: caption.font
        text: hand.name
    }

    Words {
        width: hand.width
        height: 18
        text: hand.title
        size: 13
        minimumPixelSize: 8
        color: Theme.faint
        horizontalAlignment: Text.AlignLeft
    }
    Repeater {
        model: hand.arts

        CardPicture {
            required property string modelData
            required property int index

            objectName: "small card " + modelData
            x: index * hand.step
            y: 20
            width: hand.card_width
            art: modelData
        }
    }
    Words {
        id: caption
        objectName: "hand " + hand.key
        y: hand.height - height
        width: hand.width
        height: 22
        text: hand.name
        minimumPixelSize: 8
        strong: true
        horizontalAlignment: Text.AlignLeft
    }
}
