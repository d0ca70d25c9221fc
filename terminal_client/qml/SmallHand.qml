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
    readonly property real step: card_width * (arts.length > 7 ? 0.36 : 0.6)

    width: Math.max(least_width, card_width + step * (arts.length - 1))
    height: 44 + 1.4 * card_width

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
