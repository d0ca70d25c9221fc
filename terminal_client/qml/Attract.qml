pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// What an empty seat shows to passers-by. Nothing on it moves, so that an idle terminal does no work.
Item {
    id: attract

    required property AttractView view
    required property SignView sign

    signal touched

    objectName: "attract"
    anchors.fill: parent
    visible: view.title !== ""

    Cloth {
        anchors.fill: parent
        colour: attract.view.colour
        rail: attract.view.rail
        emblem: attract.view.logo.emblem
    }
    FeltLogo {
        x: 60
        y: 110
        width: 560
        height: 220
        view: attract.view.logo
    }
    Words {
        x: 60
        y: 346
        width: 560
        text: attract.view.slogan
        size: 28
    }
    Painting {
        x: 120
        y: 400
        width: 440
        height: 120
        kind: "plaque"

        Words {
            x: 40
            y: 22
            width: 360
            text: attract.sign.meter ? attract.sign.meter_title : attract.sign.limits_title
            size: 14
            font.letterSpacing: 3
            color: Theme.faint
        }
        Words {
            x: 40
            y: 42
            width: 360
            height: 56
            text: attract.sign.meter || attract.sign.limits
            size: 46
            strong: true
            color: Theme.gold
        }
    }
    Repeater {
        model: attract.view.cards

        CardPicture {
            required property string modelData
            required property int index
            readonly property real from_middle: index - (attract.view.cards.length - 1) / 2

            x: 820 + from_middle * Math.min(90, 150 / attract.view.cards.length)
            y: 130
            width: 230
            art: modelData
            transformOrigin: Item.Bottom
            rotation: from_middle * Math.min(16, 50 / attract.view.cards.length)
            antialiasing: true
        }
    }
    Bevel {
        x: 430
        y: 556
        width: 420
        height: 84
        radius: 42
        tint: "#dba93a"

        Words {
            anchors.fill: parent
            anchors.margins: 16
            text: attract.view.invitation
            size: 36
            strong: true
            color: "#1d1403"
        }
    }
    Words {
        x: 60
        y: 654
        width: 1160
        height: 40
        text: attract.view.notice
        size: 18
    }
    Target {
        name: attract.view.invitation
        onTouched: attract.touched()
    }
}
