import QtQuick
import "theme.js" as Theme

// Slides in from the shoe, glides when it is moved, and turns over when its face changes.
Item {
    id: card

    required property var item
    readonly property string face: item.art ?? item.face
    property int pace: 1
    readonly property real zoom: Theme.zoom(Window.width, Window.height)
    property string shown
    property real arrival: 0

    signal touched

    objectName: "card " + item.face
    x: item.x
    y: item.y - (item.lifted ? (item.pickable ? 10 : 6) : 0)
    z: item.order ?? 0
    rotation: item.sideways ? 90 : 0
    width: item.width
    height: item.height
    Accessible.role: Accessible.Graphic
    Accessible.name: item.name ?? face
    Component.onCompleted: {
        shown = face;
        arrival = 1;
    }
    onFaceChanged: if (shown !== "")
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
            script: card.shown = card.face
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
        anchors.margins: card.item.lifted ? -3 : -1
        anchors.bottomMargin: -3
        radius: card.width * 0.1
        color: card.item.lifted ? Theme.gold : "#44000000"
    }

    Image {
        anchors.fill: parent
        source: card.shown ? "image://faces/" + card.shown : ""
        sourceSize: Qt.size(Math.ceil(card.width * card.zoom), Math.ceil(card.height * card.zoom))
        opacity: card.item.passed ? 0.6 : 1
    }

    Rectangle {
        visible: !!card.item.mark
        y: card.height + 3
        width: card.width
        height: 17
        radius: 4
        color: card.item.passed ? "#88000000" : Theme.gold

        Words {
            anchors.fill: parent
            text: card.item.mark ?? ""
            size: 12
            minimumPixelSize: 8
            strong: true
            color: card.item.passed ? Theme.ink : Theme.night
        }
    }

    Target {
        visible: !!card.item.pickable
        name: card.item.name ?? ""
        onTouched: card.touched()
    }
}
