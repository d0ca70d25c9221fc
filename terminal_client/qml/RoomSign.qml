pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The right of the big screen: the table's sign, which has the shape of a video picture; any jackpot; and a list.
Item {
    id: sign

    required property RoomSignView view
    required property bool has_video
    readonly property bool has_jackpot: view.jackpot !== ""

    visible: view.shown
    width: 384
    height: 572

    Lozenge {
        objectName: "sign"
        visible: !sign.has_video
        width: 384
        height: 216
        radius: 16
        fill: "#101219"
        edge: "#a8863a"
        thickness: 2

        Words {
            x: 16
            y: 10
            width: 352
            height: 84
            text: sign.view.title
            size: 34
            fontSizeMode: Text.Fit
            wrapMode: Text.WordWrap
            strong: true
        }
        Words {
            x: 16
            y: 96
            width: 352
            height: 68
            text: sign.view.limits
            size: 56
            strong: true
            color: Theme.gold
        }
        Words {
            x: 16
            y: 168
            width: 352
            height: 36
            text: sign.view.dealer
            size: 28
            color: Theme.faint
        }
    }

    Painting {
        visible: sign.has_jackpot
        kind: "plaque"
        x: -8
        y: 216
        width: 400
        height: 156

        Words {
            x: 24
            y: 20
            width: 352
            height: 36
            text: sign.view.jackpot_title
            size: 28
            strong: true
            font.letterSpacing: 3
        }
        Words {
            objectName: "jackpot"
            x: 24
            y: 54
            width: 352
            height: 80
            text: sign.view.jackpot
            size: 68
            strong: true
            color: Theme.gold
        }
    }

    RoomPanel {
        visible: heading !== ""
        y: sign.has_jackpot ? 372 : 224
        width: 384
        height: sign.height - y
        heading: sign.view.list_title

        Repeater {
            model: sign.view.rows

            Item {
                id: row

                required property int index
                required property string title
                required property string value
                required property string detail

                objectName: "row " + index
                x: 16
                y: 46 + index * 75
                width: 352
                Accessible.role: Accessible.StaticText
                Accessible.name: [title, value, detail].filter(Boolean).join(" ")

                Rectangle {
                    width: parent.width
                    height: 1
                    color: Theme.rule
                }
                Words {
                    y: 3
                    width: row.value ? 150 : parent.width
                    height: 36
                    text: row.title
                    size: 28
                    strong: true
                    horizontalAlignment: Text.AlignLeft
                }
                Words {
                    x: 156
                    y: 3
                    width: 196
                    height: 36
                    text: row.value
                    size: 32
                    strong: true
                    color: Theme.tone_colour("win")
                    horizontalAlignment: Text.AlignRight
                }
                Words {
                    y: 37
                    width: parent.width
                    height: 34
                    text: row.detail
                    size: 28
                    color: Theme.faint
                    horizontalAlignment: Text.AlignLeft
                }
            }
        }
    }
}
