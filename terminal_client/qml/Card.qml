pragma ComponentBehavior: Bound
import QtQuick
import Livebank

// Slides in from the shoe, glides when it is moved, and turns over when its face changes.
// A card that is taken from the community cards waits for that one to land, and then travels from it.
Item {
    id: card

    required property string face
    required property string art
    required property string name
    required property real rest_x
    required property real rest_y
    required width
    required height
    required property int order
    required property bool sideways
    required property bool lifted
    required property string mark
    required property bool passed
    property real showing: 0
    property bool travels: false
    property real from_x: 0
    property real from_y: 0
    property int pace: 1
    readonly property real zoom: Theme.zoom(Window.width, Window.height)
    property string shown
    readonly property url picture: shown ? "image://cards/" + shown : ""
    readonly property size pixels: Qt.size(Math.ceil(width * zoom), Math.ceil(height * zoom))
    // How much of the way to its place it has come.
    property real arrival: 1

    objectName: "card " + face
    x: rest_x
    y: rest_y - (lifted ? 4 : 0)
    z: order + (arrival < 1 && travels ? 60 : 0)
    opacity: shown ? 1 : 0
    rotation: sideways ? 90 : 0
    Accessible.role: Accessible.Graphic
    Accessible.name: name
    Component.onCompleted: {
        arrival = pace ? 0 : 1;
        if (pace && travels) {
            journey.start();
            return;
        }
        shown = art;
        if (pace)
            deal.start();
    }
    onArtChanged: {
        if (shown && pace)
            turn.restart();
        else if (shown)
            shown = art;
    }

    transform: [
        Scale {
            id: flip
            origin.x: card.width / 2
        },
        Translate {
            x: (1 - card.arrival) * (card.travels ? card.from_x - card.x : 180)
            y: (1 - card.arrival) * (card.travels ? card.from_y - card.y : -24)
        }
    ]

    Behavior on x {
        enabled: card.pace > 0

        NumberAnimation {
            duration: 220
            easing.type: Easing.OutCubic
        }
    }
    Behavior on y {
        enabled: card.pace > 0

        NumberAnimation {
            duration: 120
        }
    }

    NumberAnimation {
        id: deal
        target: card
        property: "arrival"
        to: 1
        duration: 220
        easing.type: Easing.OutCubic
    }

    SequentialAnimation {
        id: journey

        PauseAnimation {
            duration: 240
        }
        ScriptAction {
            script: card.shown = card.art
        }
        NumberAnimation {
            target: card
            property: "arrival"
            to: 1
            duration: 400
            easing.type: Easing.InOutCubic
        }
    }

    SequentialAnimation {
        id: turn

        NumberAnimation {
            target: flip
            property: "xScale"
            to: 0
            duration: 100
        }
        ScriptAction {
            script: card.shown = card.art
        }
        NumberAnimation {
            target: flip
            property: "xScale"
            to: 1
            duration: 100
        }
    }

    // Its shadow, or the gold edge of a card that scores.
    Rectangle {
        anchors.fill: parent
        anchors.margins: card.lifted ? -3 : -1
        anchors.bottomMargin: card.lifted ? -3 : -4
        radius: card.width * 0.09
        color: card.lifted ? Theme.gold : "#55000000"
    }

    Image {
        anchors.fill: parent
        source: card.picture
        sourceSize: card.pixels
    }

    Loader {
        anchors.fill: parent
        active: card.mark !== ""

        sourceComponent: CardMark {
            mark: card.mark
            passed: card.passed
            showing: card.showing
        }
    }
}
