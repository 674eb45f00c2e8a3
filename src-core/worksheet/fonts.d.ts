declare module '@expo-google-fonts/*?inline' {
  const dataUrl: string
  export default dataUrl
}
