pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// The big screen's cloth, with the round's cards, or the last round's best wins, or the game's logo and rules.
Cloth {
    id: cloth

    required property RoomClothView view
    readonly property bool has_wins: view.wins_title !== ""
    readonly property bool is_poster: view.rules.length > 0
    readonly property bool is_tall: height > 400

    objectName: "cloth"
    width: view.width
    height: view.height
    colour: view.colour
    rail: view.rail
    emblem: view.logo.emblem

    Repeater {
        model: cloth.view.hands.slots

        Lozenge {
            required x
            required y
            required width
            required height

            radius: width * 0.08
            fill: "#14000000"
            edge: "#55f3dc9a"
            thickness: 2
        }
    }
    Repeater {
        model: cloth.view.hands.cards

        Card {}
    }
    Repeater {
        model: cloth.view.hands.plates

        RoomPlate {
            z: 40
        }
    }
    Words {
        objectName: "call"
        x: 310
        y: 20
        width: 520
        height: cloth.height - 40
        text: cloth.view.call
        size: 64
        fontSizeMode: Text.Fit
        strong: true
    }

    FeltLogo {
        visible: cloth.is_poster || (cloth.has_wins && cloth.is_tall)
        x: cloth.is_poster ? 30 : 40
        y: cloth.is_poster ? (cloth.height - height) / 2 : 34
        width: cloth.is_poster ? cloth.width * 0.42 : cloth.width - 80
        height: cloth.is_poster ? Math.min(240, cloth.height - 50) : 130
        view: cloth.view.logo
    }
    Column {
        x: cloth.width * 0.42 + 44
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: cloth.view.rules

            Words {
                required property string modelData

                width: cloth.width * 0.58 - 70
                height: cloth.height > 250 ? 108 : 170
                text: modelData
                size: 34
                fontSizeMode: Text.Fit
                wrapMode: Text.WordWrap
                strong: true
                color: "#f6ecd0"
            }
        }
    }

    RoomWins {
        visible: cloth.has_wins
        y: cloth.is_tall ? 196 : (cloth.height - height) / 2
        width: cloth.width
        view: cloth.view
    }
}
