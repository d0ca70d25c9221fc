import QtQuick
import Livebank

// Slides in from the shoe, glides when it is moved, and turns over when its face changes.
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
    required property bool pickable
    property int pace: 1
    readonly property real zoom: Theme.zoom(Window.width, Window.height)
    property string shown
    property real arrival: 0

    signal touched

    objectName: "card " + face
    x: rest_x
    y: rest_y - (lifted ? (pickable ? 10 : 6) : 0)
    z: order
    rotation: sideways ? 90 : 0
    Accessible.role: Accessible.Graphic
    Accessible.name: name
    Component.onCompleted: {
        shown = art;
        arrival = 1;
    }
    onArtChanged: if (shown !== "")
        turn.restart()

    transform: [
        Scale {
            id: flip
            origin.x: card.width / 2
        },
        Translate {
            x: (1 - card.arrival) * 180
            y: (1 - card.arrival) * -40
        }
    ]

    Behavior on arrival {
        NumberAnimation {
            duration: 220 * card.pace
            easing.type: Easing.OutCubic
        }
    }
    Behavior on x {
        NumberAnimation {
            duration: 180 * card.pace
        }
    }
    Behavior on y {
        NumberAnimation {
            duration: 120 * card.pace
        }
    }

    SequentialAnimation {
        id: turn

        NumberAnimation {
            target: flip
            property: "xScale"
            to: 0
            duration: 100 * card.pace
        }
        ScriptAction {
            script: card.shown = card.art
        }
        NumberAnimation {
            target: flip
            property: "xScale"
            to: 1
            duration: 100 * card.pace
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: card.lifted ? -3 : -1
        anchors.bottomMargin: -3
        radius: card.width * 0.1
        color: card.lifted ? Theme.gold : "#44000000"
    }

    Image {
        anchors.fill: parent
        source: card.shown ? "image://cards/" + card.shown : ""
        sourceSize: Qt.size(Math.ceil(card.width * card.zoom), Math.ceil(card.height * card.zoom))
        opacity: card.passed ? 0.6 : 1
    }

    Rectangle {
        visible: card.mark !== ""
        y: card.height + 3
        width: card.width
        height: 17
        radius: 4
        color: card.passed ? "#88000000" : Theme.gold

        Words {
            anchors.fill: parent
            text: card.mark
            size: 12
            minimumPixelSize: 8
            strong: true
            color: card.passed ? Theme.ink : Theme.night
        }
    }

    Target {
        visible: card.pickable
        name: card.name
        onTouched: card.touched()
    }
}
