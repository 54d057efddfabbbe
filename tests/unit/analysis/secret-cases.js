/**
 * One case a line, with ⏎ for a line's end, and ´ and ＄ for the two signs that a template cannot hold.
 * In a secret's line, « and » mark the value. Every value is made up.
 */
const lines = (text) =>
  text
    .split('\n')
    .filter((line) => line && !line.startsWith('## '))
    .map((line) => line.replaceAll('⏎', '\n').replaceAll('´', '`').replaceAll('＄', '$'));

export const SECRETS = lines(String.raw`
## Environment files and shells
AWS_SECRET_ACCESS_KEY=«madeUpXUtnFEMI/K7MDENG/bPxRfiCYMADEUPKEY»
DB_PASSWORD=«CorrectHorseBattery»
PASSWORD=«Pa$$w0rd123»
DB_PASS=«letmein»
MYSQL_PWD=«madeup»
PGPASSWORD=«madeup» psql -h db
POSTGRES_PASSWORD=«mysecretpassword»
DB_PASSWORD_PROD=«CorrectHorse»
API_KEY_WEATHER=«9f8e7d6c5b4a39281706»
SECRET_KEY_BASE=«abcdefmadeupabcdef»
JWT_SECRET=«supersecret» # rotate
STRIPE_KEY=«9f8e7d6c5b4a39281706»
SLACK_BOT_TOKEN=«madeUpBotToken»
export ADMIN_PASSWORD='«correct horse battery staple»'
export SMTP_PASS="«#m@de up!»"
set DB_PASSWORD=«$ecr3t!x»
DB_PASSWORD=«$uperSecret»
password: «$ummer_rain»
"password": "«$ecretGarden»"
$env:DB_PASSWORD = "«madeup»"
docker run -e MYSQL_ROOT_PASSWORD=«my-secret-pw» -d mysql
ENV DB_PASSWORD «letmein»
     3→DB_PASS=«made.up.123»
+REDIS_PASSWORD=«123456»
DB_PASSWORD=＄{DB_PASSWORD:-«letmein»}
//registry.example.com/:_authToken=«madeUp00-token-1234»
## Settings
password  =  «madeup1234»
password = «CorrectHorseBattery»
password	=	«letmein»
aws_secret_access_key = «madeUpXUtnFEMIK7MDENGbPxRfiCY»
spring.datasource.password=«letmein»
db:⏎  password: «letmein»⏎  port: 5432
  POSTGRES_PASSWORD: «postgres»
  - DB_PASSWORD=«letmein»
- name: DB_PASSWORD⏎  value: «letmein»
client_secret: '«made-up-value»'
{"dbPassword":"«letmein»","port":1}
{ "name": "DB_PASSWORD", "value": "«letmein»" }
{"clientSecret": "«Made~Up.Value»"}
{"refresh_token": "«1a2b3c4d5e6f7g8h»"}
"auth": "«bWFkZTp1cDEyMzQ1Ng==»"
[db]⏎passwd = '«Tr0ub4dor&3»'
<password>«letmein»</password>
<db:Password encrypted="false"><![CDATA[«letmein»]]></db:Password>
<add key="SmtpPassword" value="«letmein»" />
<user name="a" password="«letmein»"/>
<string name="api_key">«madeUpValue»</string>
<key>Password</key>⏎<string>«letmein»</string>
requirepass «letmein»
machine example.com login mei password «letmein»
## Code
const adminPassword = '«letmein»';
const API_KEY =⏎  '«madeUpValue»';
password: str = "«letmein»"
dbPass := "«letmein»"
'password' => '«letmein»',
define('DB_PASSWORD', '«letmein»');
os.environ["DB_PASSWORD"] = "«letmein»"
connect(user="a", password="«letmein»")
auth: { user: 'a', pass: '«letmein»' }
source.setPassword("«letmein»");
if (password === '«letmein»') {
CREATE USER a IDENTIFIED BY '«letmein»';
ALTER ROLE a WITH PASSWORD '«letmein»';
## Commands
mysql -p«MadeUp123»
mysql -u root -p«letmein» shop
mysqldump -h db \⏎  -p'«Pa$$w0rd»' shop
mysql --password=«letmein» shop
tool --db-password «letmein» --verbose
tool --api-key «madeUpValue»
gh auth login --token «1a2b3c4d5e6f7g8h»
sshpass -p «letmein» ssh host
docker login -u mei -p «letmein» example.com
redis-cli -h db -a «letmein» ping
mongosh -u mei -p «letmein»
sqlcmd -S db -U sa -P '«letmein»'
curl -s -u mei:«letmein» https://example.com
curl --user "mei:«letmein»" https://example.com
curl -d 'user=mei&password=«letmein»&stay=1'
zip -P «letmein» a.zip a
keytool -list -storepass «letmein»
openssl rsa -passin pass:«letmein»
echo '«letmein»' | sudo -S ls
echo "mei:«letmein»" | chpasswd
aws configure set aws_secret_access_key «madeUpXUtnFEMIK7MDENG»
## Headers and addresses
Authorization: Basic «bWFkZTp1cA==»
curl -H "Proxy-Authorization: basic «bWFkZTpzZWNyZXQ=»"
{"Authorization": "Token «9f8e7d6c5b4a3928»"}
headers.set('Authorization', 'Bearer «madeUpOpaqueThing»')
Authorization: «9f8e7d6c5b4a39281706»
X-Api-Key: «madeUpThing»
Cookie: theme=dark; sessionid=«9f8e7d6c5b4a39281706»
redis://:«letmein»@cache:6379
postgres://app:«Pa$$w0rd»@db.example.com/app
mongodb+srv://app:«p@ss:w0rd»@db.example.com/app
app:«letmein»@tcp(db:3306)/app
Server=db;User Id=sa;Password=«letmein»;Encrypt=true
Driver={SQL};Uid=sa;Pwd=«letmein»;
AccountName=a;AccountKey=«bWFkZXVwbWFkZXVw+/8==»;EndpointSuffix=x
jdbc:mysql://db/app?user=a&password=«letmein»
host=db password=«letmein» dbname=app
https://example.com/v1?apikey=«9f8e7d6c5b4a»&q=1
## Sentences
My password is «hunter2».
The password for the database is «CorrectHorseBattery», thanks
**Password:** ´«letmein»´
| Password | «MadeUp123» |
API key: «9f8e7d6c5b4a»
数据库密码：«CorrectHorse»
密碼： «Pa$$w0rd»，請保密
我的密码是«letmein»。
密码为«abc12345»请保存
把密碼改為「«letmein»」
口令＝«123456»
密钥：«madeUpThing»
password：«letmein»
## Mixed
MAIL_PASSWORD=«Summer!Rain»
export   DATABASE_PASSWORD="«it's-a-secret»"
GF_SECURITY_ADMIN_PASSWORD=«grafanaAdmin»
NEXTAUTH_SECRET=«k3J9/aa+Qm0pZ1x=»
ConnectionStrings__Password=«Blue_Whale»
PASSWORD=«Pa(ss)w0rd»
DB_PASSWORD=«a&b=c12345»
DB_PASSWORD=«p;ss,w0rd»
DB_PASSWORD=«!Winter2027»
DB_PASSWORD=«@dmin123»
password: «SuperSecretPass»
password: «MyPassword»
password: «P@ssword»
db_password: «correct-horse-battery»
db.password = «s3cr3t»
userPassword: «Xk9#mP2v»
ansible_become_pass: «hunter2x»
"passwordProd": "«OrangeTiger»"
"db-pass": "«tiger»"
wpa_passphrase=«homeNetwork»
psk="«homeNetwork»"
bindpw «Secret99x»
passphrase: "«blue moon river»"
private_key_passphrase = "«tigerlily»"
-Dspring.datasource.password=«tigerlily»
helm install x --set auth.rootPassword=«tigerlily»
kubectl create secret generic db --from-literal=password=«tigerlily»
az login --service-principal -u app -p «Abc8Q~xyz»
wget --http-password=«tigerlily» x
psql "postgresql://me:«tiger%40lily»@h/db"
git clone https://oauth2:«abcDEF123456»@gitlab.example.com/a.git
git clone https://«9f8e7d6c5b4a392817069f8e7d6c5b4a39281706»@github.com/a.git
/usr/bin/mysql -uroot -p«tigerlily» -e 'show tables'
mysql -u root -p"«tiger lily»"
mysql -uroot -p«123456»
mysql -uroot -p«1234»
PRIVATE-TOKEN: «madeUpAbcdefGhij»
authorization: bearer «abcdefghijklmnop»
Ocp-Apim-Subscription-Key: «0123456789abcdef0123»
<Password>⏎  «tigerlily»⏎</Password>
<property name="hibernate.connection.password">«tigerlily»</property>
static final String DB_PASSWORD = "«tigerlily»";
let apiKey: String = "«abcdefghijkl»"
os.getenv("DB_PASSWORD", "«tigerlily»")
const pw = process.env.DB_PASSWORD || '«tigerlily»';
$password = ConvertTo-SecureString "«tigerlily»" -AsPlainText
user = mei, password = «madeup1234»
Username: mei Password: «Tiger2027» (temporary)
登录密码 «Tiger2027»
用户名：mei，密码：«tigerlily»，端口：22
数据库密码 = «tigerlily»
"密码": "«tigerlily»"
API密钥：«abcdef1234567890»
WiFi 密碼係 «tiger2027»
token = "«aBcDeFgHiJkLmNoPqRsTuVwX»"
SENDGRID_API_KEY=«SG.abcDEFghi.jklMNOpqr»
APP_KEY=«base64:bWFkZXVwbWFkZXVwMTI=»
password: >-⏎  «tigerlily»
password = """«tigerlily»"""
PASSWORD = «CorrectHorseBattery»
password:«tiger2027»
CACHE_PASSWORD=«tigerlily»
GPG_PASSPHRASE="«blue moon river»"
KEYCLOAK_ADMIN_PASSWORD: «adm1n»
export TF_VAR_db_password=«TigerLily»
TWILIO_AUTH_TOKEN = '«0a1b2c3d4e5f60718293»'
AZURE_CLIENT_SECRET=«Qx8~abc.DEF-ghi_jkl»
aws_session_token=«FwoGZXIvYXdzEBYaDmadeUp//////wEaDK12»
"SecretAccessKey": "«madeUp/K7MDENG+bPxRfi»"
accessKeySecret: «abcdEFGHijklMNOP»
app_secret=«0a1b2c3d4e5f60718293»
DB_PASS = «CorrectHorseBattery»
DB_PASS: «tiger-lily»
db_pass=«tiger»
PASS=«tiger99»
pwd=«tiger99»
'db_password': '«Pa$$w0rd123»',
password="«with#hash»"
password = «1234»
password: «Pa$$w0rd123» # prod
12:   password: «tigerlily»
config/db.yml:4:  password: «tigerlily»
./.env:DB_PASSWORD=«tigerlily»
-DB_PASSWORD=«oldTiger»
´DB_PASSWORD=«tigerlily»´
用 root 登录，密码是 «Tiger@2027»，谢谢
管理員密碼：「«tigerlily»」
数据库的密码 ： «tiger2027»
mysql --user=root --password «tiger2027» shop
mysql -h 10.0.0.1 -P 3306 -u app -p«Pa$$w0rd» db
docker exec db mysql -uroot -p«tiger» -e "select 1"
mongodump --username a --password "«tigerlily»"
redis-cli --pass «tiger2027»
curl -H 'X-Auth-Token: «0a1b2c3d4e5f60718293»' x
curl -H "Authorization:Basic «dXNlcjpwYXNz»" x
amqp://guest2:«tiger»@mq/
smtp://mei@example.com:«tiger2027»@smtp.example.com
<entry key="db.password">«tigerlily»</entry>
<ApiKey>«abcdefghijkl»</ApiKey>
Password: «tigerlily»
the admin password: «Tiger2027» works
`);

export const MENTIONS = lines(String.raw`
## Variables, calls and types
const password = req.body.password;
const { password } = await request.json();
password = getpass.getpass("Password: ")
password = input('Password: ')
self.password = password
this.password = other
password = new_password
password = password2
password = DEFAULT_PASSWORD
password: hashedPassword,
password: form.password
{ user, password: typed }
connect(user=user, password=db_password)
connect(⏎  password=chosen,⏎)
DB_PASSWORD = settings.DB_PASSWORD
password: string;
password?: string
password: Optional[str] = None
password: SecretStr
pub password: String,
password = models.CharField(max_length=128)
password: z.string().min(8),
password VARCHAR(255) NOT NULL,
if (password === confirmation) return;
if (typeof password !== 'string') return;
const shown = isVisible ? password : masked2;
const token = await getToken();
token = tokens[index]
const url = "password=" + typed + "&user=" + name;
const fields = ['password', 'username'];
register('password', { required: true })
def check(self, password: bytes):
open(name, mode="r", pwd=None):
user, password = split
type Password = Uint8Array | string;
{user:e.user,password:e.password,headers:e.headers}
{password:b,rawPassword:x,zip:O}
debug("pw:test");
func check(password string) error {
## Lookups and placeholders
password = os.environ["DB_PASSWORD"]
password: process.env.DB_PASSWORD
apiKey: import.meta.env.VITE_API_KEY2,
DB_PASSWORD=$DB_PASSWORD
DB_PASSWORD=$userSecret
DB_PASSWORD="＄{DB_PASSWORD}"
DB_PASSWORD=$(cat /run/secrets/db)
set PASSWORD=%DB_PASSWORD%
password: ＄{{ secrets.DB_PASSWORD }}
password: "{{ vault_password }}"
password: !secret db_password
password = var.db_password
DB_PASSWORD=⏎DB_HOST=localhost
DB_PASSWORD=""
DB_PASSWORD=your_password_here
DB_PASSWORD=changeme
API_KEY=<your-api-key>
API_KEY=xxxxxxxxxxxxxxxx
API_KEY=sk-...
password: ********
password: [REDACTED]
WHERE password = :password AND token = $1
printf("password=%s", typed)
postgres://user:password@localhost/db
postgres://app:＄{DB_PASSWORD}@db/app
Authorization: Bearer $TOKEN
Authorization: ´Bearer ＄{token}´
Authorization: Basic <credentials>
Authorization: Bearer YOUR_ACCESS_TOKEN
## Names about a secret, and other senses of the words
PASSWORD_MIN_LENGTH=12345678
DB_PASSWORD_FILE=/run/secrets/db2
PASSWORD_RESET_URL=https://example.com/reset2
passwordError: 'Too short'
showPassword: false
"password": "Password"
"confirmPassword": "Confirm your password"
"password": "请输入密码"
PASSWORD = 'password'
<input type="password" name="password" autocomplete="current-password">
<label for="password">Password</label>
secretName: shop-tls-2027
credentials: 'same-origin'
id-token: write
max_tokens: 128000
next_page_token: 9f8e7d6c5b4a39281706
const STORAGE_KEY = 'todo-app-v12-2027';
<li key="9f8e7d6c5b4a39281706">
PWD=/srv/app2
# pass 123456
--- PASS: TestLogin2 (0.00s)
PASS src/login2.test.js
first_pass = shadow
bypass=anything
exports.PassThrough = CollectPassThrough
#define TLS_PSK_WITH_AES "PSK-AES128-CCM"
/etc/passwd: Permission denied
author: someone2027
## Commands
mysql -u root -p shop
mysql -u root -p"$DB_PASSWORD"
mysql -h db -P3306 --port=3306
docker run --name mysql -p3306:3306 mysql
docker run --name mongo -p 27017:27017 mongo
mysql shop && mkdir -pv build
docker login --password-stdin example.com
curl -u "$USER:$TOKEN" https://example.com
  --password PASSWORD   The password to use
Use the --password option to set it.
http://localhost:3000/@vite/client
## Prose
The password is incorrect.
Password: must have 8 characters or more
password: the one that you chose
The password is base64 encoded, and the token is 256-bit.
Reset your password to continue.
Enter password:⏎Welcome
Use Bearer authentication with the API key from the dashboard.
密码：至少8位
密码是 bcrypt 加密的
密碼：8-20位
## Mixed
const [password, setPassword] = useState('');
value={password} onChange={(e) => setPassword(e.target.value)}
password={password}
password = await bcrypt.hash(password, 10)
user.password = digest
password: credentials?.password ?? '',
password = kwargs.get('password')
password = sys.argv[2]
password = ENV['DB_PASSWORD']
password = $_POST['password'];
password: <%= ENV['DB_PASSWORD'] %>
password = params[:password]
PASSWORD=$1
PASSWORD=´cat secret´
PASSWORD = os.getenv("PASSWORD")
PASSWORD=None
API_KEY=api_key
API_KEY = apiKey
read -s -p "Password: " PASSWORD
echo "Password: $PASSWORD"
console.log('Password:', password);
print("Enter password: ", end="")
label: 'Password', placeholder: 'Enter password'
password: 'Password must be at least 8 characters'
password: 'required|min:8'
password: ['', Validators.required]
password: { type: String, required: true }
@param {string} password - The user's password
:param password: Secret used for login
password: Promise<string>
password: Buffer
password: PropTypes.string.isRequired,
password: faker.internet.password(),
password String @db.VarChar(255)
password_hash = generate_password_hash(password)
passwordInput = document.getElementById('password1')
togglePassword: 'Show password'
forgotPassword: '/forgot-password'
RESET_PASSWORD = 'auth/resetPassword'
RESET_PASSWORD: 'resetPassword',
case 'password': return validate2;
password: 'Contraseña'
weakPassword: 'auth/weak-password'
<Route path="/reset-password" element={<Reset2 />} />
<a href="/forgot-password">Forgot?</a>
<button id="show-password">Show</button>
ERROR 1045: Access denied for user 'root'@'localhost' (using password: YES)
FATAL: password authentication failed for user "postgres"
src/password.ts:12:export function check
src/auth/password:hash2027
PasswordAuthentication no
Tests: 3 passed, 12 total; pass: 100%
TOKEN_EXPIRY=3600000000
"jsonwebtoken": "^9.0.2-beta12",
"@types/passport": "1.0.16"
"js-tokens": "^3.0.0 || ^4.0.0"
"next-auth": "5.0.0-beta.25"
secret: process.env.JWT_SECRET!,
secretKeyRef:⏎  name: db⏎  key: password
existingSecret: postgres-credentials
SECRET_KEY = config('SECRET_KEY')
token: Token2Type
the secret is patience
Password: Yes
# TODO password: fix
mysql -u root -p < dump.sql
mysql -u root -pPASSWORD
mysql -u USER -p[password]
curl -u username:password https://x
zip -r a.zip -P
密码：必填
请输入密码：
密码错误：invalid
密码：$DB_PASSWORD
password := os.Getenv("DB_PASSWORD")
Password string ´json:"password"´
Password: cfg.Password,
private String password;
public string Password { get; set; }
Password = model.Password
password = password.strip()
password = decrypt(blob)
password = prompt
password = ''
password=password
password=args.password
password: userPassword
password: pw
password: newPwd
password: &str
password: *default_password
password = None  # set later
password: ＄{DB_PASS}
password=#{password}
password: $(PASSWORD)
password: "<password>"
DB_PASSWORD=your-db-password
DB_PASSWORD=REPLACE_ME
DB_PASSWORD=TODO
AWS_SECRET_ACCESS_KEY=
AWS_SECRET_ACCESS_KEY=$AWS_SECRET_ACCESS_KEY
Set AWS_SECRET_ACCESS_KEY in your environment.
Set the DB_PASSWORD environment variable first.
expect(user.password).toBeUndefined();
if (!password || password.length < 8) throw new Error('Password too short');
const isPasswordValid = true;
hasPassword: Boolean(user.password),
passwordStrength: 'medium'
minPasswordLength = 12345
PASSWORD_HASHERS = ['argon2']
password_confirmation: confirmation
UPDATE users SET password = ? WHERE id = ?
SET password = crypt($2, gen_salt('bf'))
Authorization: ´Basic ＄{btoa(user + ':' + pass)}´
headers['Authorization'] = 'Bearer ' + token
Authorization: Bearer <token>
Authorization: Basic base64(user:pass)
WWW-Authenticate: Basic realm="example"
Basic authentication sends the password in base64.
Step 2: password reset (see section 3.2)
New password: Retype new password:
[sudo] password for mei: Sorry, try again.
cp -p a b; ssh -p 2222 host; mkdir -p mysql
请把密码改为更复杂的
`);
