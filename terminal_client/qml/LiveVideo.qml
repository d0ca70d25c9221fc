import QtQuick
import Livebank

// The table's live picture. It lies `in_place`, over the sign, until a touch enlarges it to fill the `stage`.
// At a table with no camera there is nothing here at all.
Item {
    id: video

    required property VideoFeed feed
    required property rect in_place
    required property rect stage
    property int letters: 15
    property bool shows_meter: true
    property bool enlarged: false
    readonly property VideoView view: feed.view
    // What is under the stage must take no touch or key meanwhile.
    readonly property bool holds_the_stage: enlarged || guard.running
    readonly property bool deciding: view.deciding
    readonly property real large_width: Math.floor(Math.min(stage.width, stage.height * 16 / 9) / 16) * 16
    readonly property real zoom: Theme.zoom(Window.width, Window.height) * Screen.devicePixelRatio
    readonly property size pixels: visible ? Qt.size(Math.round(picture.width * zoom), Math.round(picture.height * zoom)) : Qt.size(0, 0)

    function ask_for_size(): void {
        feed.draw_at(pixels.width, pixels.height);
    }

    function shrink(): void {
        enlarged = false;
        guard.restart();
    }

    visible: view.shown
    onPixelsChanged: Qt.callLater(ask_for_size)
    onVisibleChanged: enlarged = false
    onDecidingChanged: if (deciding)
        enlarged = false

    // There are bet spots under the enlarged picture. So the second of two quick touches must not reach them.
    Timer {
        id: guard
        interval: 500
    }
    Rectangle {
        objectName: "video stage"
        visible: video.enlarged
        x: video.stage.x
        y: video.stage.y
        width: video.stage.width
        height: video.stage.height
        radius: 14
        color: Theme.night

        Target {
            name: video.view.shrink_title
            onTouched: video.shrink()
        }
    }

    VideoPicture {
        id: picture
        x: video.enlarged ? video.stage.x + (video.stage.width - width) / 2 : video.in_place.x
        y: video.enlarged ? video.stage.y + Math.round((video.stage.height - height) / 2) : video.in_place.y
        width: video.enlarged ? video.large_width : video.in_place.width
        height: width * 9 / 16
        feed: video.feed
        letters: video.enlarged ? Math.max(20, video.letters) : video.letters
        caption: video.enlarged ? video.view.shrink_title : video.view.sign.limits
        meter: video.shows_meter && !video.enlarged ? video.view.sign.meter : ""

        Target {
            visible: !video.enlarged
            name: video.view.enlarge_title
            onTouched: video.enlarged = true
        }
    }
}
