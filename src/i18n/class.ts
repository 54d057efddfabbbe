import { dictionary } from './locales.ts';

export const classText = dictionary(
  {
    name: 'Class mode',
    notes: 'Teacher’s note',
    link: 'Link for students',
    qrCode: 'QR code of the link',
    onlyHere:
      'This address works on this computer only. For students’ devices, serve the course on your network or host it.',
    previous: 'Go to the previous beat',
    onward: 'Go on',
    leave: 'Leave class mode',
    close: 'Close',
  },
  {
    name: '课堂模式',
    notes: '教师提示',
    link: '给学生的链接',
    qrCode: '链接的二维码',
    onlyHere: '这个地址只能在本机打开。要让学生的设备访问，请在局域网内提供课程，或把它部署到网站上。',
    previous: '退回一拍',
    onward: '继续',
    leave: '退出课堂模式',
    close: '关闭',
  },
  {
    name: '課堂模式',
    notes: '教師提示',
    link: '給學生的連結',
    qrCode: '連結的二維碼',
    onlyHere: '這個網址只能在本機開啟。如要讓學生的裝置連上，請在區域網絡提供課程，或把它放到網站上。',
    previous: '退後一步',
    onward: '繼續',
    leave: '離開課堂模式',
    close: '關閉',
  },
);
